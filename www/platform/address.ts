// The fragment of the page's address: `#p=PUZZLE`, then any `&name=value` pairs.

export function readFragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function addressWith(fields: Record<string, string>): string {
  const address = new URL(location.href);
  address.hash = new URLSearchParams(fields).toString();
  return address.href;
}
