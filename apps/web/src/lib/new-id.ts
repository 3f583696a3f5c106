/** Short, since a step's stands in each of its chips. `crypto.randomUUID` needs HTTPS, which a private network may lack. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(36).padStart(2, "0")).join("");
}
