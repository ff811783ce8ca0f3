/** A link to a realm, or to a party in it. */
export const REALM_LINK = /^#(realm$|party=)/;

/** What this tab keeps across a reload: the hero that it plays, and the party that it was invited to. */
type Kept = "hero" | "party";

/** Without `value` it only reads. A browser that blocks storage keeps nothing. */
export function inTab(name: Kept, value?: string | null): string | null {
  const key = `castle-war-realm-${name}`;
  try {
    if (value === null) sessionStorage.removeItem(key);
    else if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}
