/** Undoes percent-encoding, and leaves alone a percent sign that encodes nothing. */
export function decode(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}

/** Turns a path of the manifest into the path of a URL. */
export function encodePath(path: string): string {
  return encodeURI(path).replace(/[?#]/g, encodeURIComponent);
}

const withSlash = (path: string) => (path.endsWith('/') ? path : `${path}/`);

/** Tells whether `pathname` is `path` or, unless `exact`, lies below it. A trailing slash makes no difference. */
export function matchesPath(pathname: string, path: string, exact = false): boolean {
  return exact ? withSlash(pathname) === withSlash(path) : withSlash(pathname).startsWith(withSlash(path));
}

/** Lists the routes that a path may stand for, likeliest first: a few routes really end in `.html`. */
export function routesAt(path: string): string[] {
  if (path.endsWith('/index.html')) return [path.slice(0, -'index.html'.length), path];
  return path.endsWith('.html') ? [path, path.slice(0, -'.html'.length)] : [path];
}
