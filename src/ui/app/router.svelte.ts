import { parseRoute, type Route } from './routes';

class Router {
  route: Route = $state.raw(parseRoute(location.hash));
  private previous: string | undefined;

  constructor() {
    addEventListener('hashchange', ({ oldURL }) => {
      // An entry that has been marked before was reached by Back or Forward, so what precedes it is unknown.
      this.previous = history.state ? undefined : (/#.*/.exec(oldURL)?.[0] ?? '#/');
      history.replaceState(true, '');
      this.route = parseRoute(location.hash);
    });
    history.replaceState(true, '');
  }

  go(link: string): void {
    location.hash = link;
  }

  replace(link: string): void {
    history.replaceState(true, '', link);
    this.route = parseRoute(location.hash);
  }

  /** Goes up to a parent screen without leaving this one for the browser's Back to return to. */
  leave(parent: string): void {
    if (this.previous === parent) history.back();
    else this.replace(parent);
    this.previous = undefined;
  }
}

export const router = new Router();
