export const room = {
  open: "Play together",
};
