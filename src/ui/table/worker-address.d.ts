// Made by scripts/worker-plugin.js.
declare module 'virtual:bot-worker' {
  const address: string;
  export default address;
}
