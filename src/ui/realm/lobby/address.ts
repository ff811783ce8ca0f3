/** A machine at home has no certificate. */
const AT_HOME = /^(localhost|[\d.]+|\[.*\])$|\.(local|localhost)$/;

/** The page that opens the realm at a typed or pasted address, or null if that is no address of the web. */
export function realmAddress(typed: string): string | null {
  const text = typed.trim();
  const bare = !/^[a-z][\w+.-]*:(?!\d+(\/|#|$))/i.test(text);
  let address: URL;
  try {
    address = new URL(bare ? `https://${text}` : text);
    if (bare && AT_HOME.test(address.hostname)) address = new URL(`http://${text}`);
  } catch {
    return null;
  }
  if (!/^https?:$/.test(address.protocol) || /\s/.test(text) || address.username || address.password) return null;
  address.hash ||= "realm";
  return address.href;
}
