/** Fetches a file that ships with the deploy. */
export async function fetchAsset(env: Env, path: string): Promise<Response> {
  const response = await env.ASSETS.fetch(`https://assets.invalid${path}`);
  if (!response.ok) throw new Error(`The deploy's file ${path} answered ${response.status}`);
  return response;
}
