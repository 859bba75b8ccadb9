/**
 * The policy of both hosts: the app's own scripts and nothing else, and no address outside the app.
 * Inline styles are allowed because the book carries its own, in its preview and when it is printed.
 */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "frame-src 'self' blob:",
  // WebKit holds the page's own blob frames to this too, so 'none' would blank the book when it is printed.
  "frame-ancestors 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
