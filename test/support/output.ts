/** Collects what the runtime prints, in `text`, and keeps it off the terminal. Pass `adjust` to `startServer`. */
export function capturedOutput() {
  const output = {
    text: "",
    adjust: (options) => ({
      ...options,
      handleRuntimeStdio(...streams) {
        for (const stream of streams) {
          stream.on("data", (chunk) => {
            output.text += chunk;
          });
        }
      },
    }),
  };
  return output;
}
