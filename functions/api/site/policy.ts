import { hash } from 'node:crypto';

// GraphiQL and RapiDoc both write styles inline.
const POLICY = [
  "default-src 'none'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The companion's loader is in its page, and a policy allows it by this hash. Undefined if the page has none. */
export function loaderSource(page: string): string | undefined {
  const [, loader] = /<script type="module">(.+?)<\/script>/s.exec(page) ?? [];
  return loader && `'sha256-${hash('sha256', loader, 'base64')}'`;
}

/** A file's Content-Security-Policy. On AWS the sockets have an origin of their own. */
export function policyOf(socketsOrigin: string, loader?: string): string {
  return `${POLICY}; script-src 'self'${loader ? ` ${loader}` : ''}; connect-src 'self' ${socketsOrigin}`;
}
