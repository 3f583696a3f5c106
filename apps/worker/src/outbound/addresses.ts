import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** False for private, loopback, link-local and all other special ranges, however the address is spelled. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

export function parseAllowedHosts(setting: string): Set<string> {
  return new Set(
    setting
      .split(",")
      .map((entry) =>
        entry
          .trim()
          .toLowerCase()
          .replace(/^\[(.*)\]$/, "$1"),
      )
      .filter(Boolean),
  );
}

/** An entry allows a host by its name or by the address that it resolved to, on any port or on the one given. */
export function mayConnect(allowed: ReadonlySet<string>, host: string, address: string, port: string): boolean {
  return (
    isPublicAddress(address) ||
    [host.toLowerCase(), address].some(
      (name) => allowed.has(name) || allowed.has(`${name}:${port}`) || allowed.has(`[${name}]:${port}`),
    )
  );
}
