import { truncate } from "@slotwork/core/common";
import { rootCause } from "./client.ts";

/** By the code of the error, what it means for whoever entered the address. */
const CAUSES: [code: RegExp, cause: string][] = [
  [
    /^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG|UNKNOWN_PROTOCOL)$/,
    "The server does not speak TLS. Start its address with http://, if it is a plain server.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, "The server's certificate is for another name. Check the host in its address."],
  [/^CERT_HAS_EXPIRED$/, "The server's certificate has expired."],
  [
    /CERT|^UNABLE_TO_VERIFY/,
    "The server's certificate is not trusted. For a private authority, start the worker with NODE_EXTRA_CA_CERTS.",
  ],
  [/^ERR_SSL_/, "No TLS connection could be agreed with the server."],
  [/^ECONNREFUSED$/, "Nothing is listening at that address. Check its port, and that the server is running."],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "The host's name was not found. Check its spelling."],
  [/^(E(HOST|NET)UNREACH|ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, "The host cannot be reached from the worker."],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, "The server closed the connection before it had answered in full."],
  [/^HPE_/, "The server's answer is not HTTP. Check its port, and whether its address needs https://."],
];

export const WEB_PAGE = "It answered with a web page.";

export function isWebPage(contentType: string | null | undefined): boolean {
  return /^text\/html/i.test(contentType ?? "");
}

/** Why a request failed, as whole sentences, and without the words of OpenSSL or of a socket. */
export function describeError(error: unknown): string {
  const { code, name, message } = rootCause(error);
  if (name === "TimeoutError") return "No answer came in time.";
  if (name === "HTTPParserError") return describeError(Object.assign(new Error(message), { code: "HPE_" }));
  if (message === "unexpected redirect") return "It answered with a redirect. Enter the address that it leads to.";
  const known = CAUSES.find(([pattern]) => pattern.test(String(code)));
  return known?.[1] ?? `${truncate(message, 500).replace(/\.$/, "")}.`;
}
