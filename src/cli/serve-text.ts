export const serveText = {
  local: (url: string): string => `Parlour is open at ${url}`,
  hostHint: 'To let phones on your network join, add --host.',
  network: (url: string): string => `On your network:   ${url}`,
  noNetwork: 'This computer is on no network, so only it can join.',
  notBuilt: (folder: string): string => `There is no built app in ${folder}. Run "npm run build" first.`,
  portBusy: (port: number): string => `Port ${port} is in use. Choose another with --port.`,
  cannotListen: (port: number, reason: string): string => `Port ${port} can't be used: ${reason}`,
};
