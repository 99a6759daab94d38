/** The Content-Security-Policy that a build carries in its page, so that it holds on any static host. */
export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Components pass measurements to their styles in attributes.
  "style-src-attr 'unsafe-inline'",
  // The build puts small pictures and fonts inline.
  "img-src 'self' data:",
  "font-src 'self' data:",
  "manifest-src 'self'",
  // A player or an invitation may name any broker, and PeerJS needs only a WebSocket to it.
  // Bacon asks Wikidata about a film, and only when a person tells it to.
  "connect-src 'self' ws: wss: https://www.wikidata.org",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Only a header can forbid other sites to frame the app. */
export const HEADER_POLICY = `${PAGE_POLICY}; frame-ancestors 'none'`;
