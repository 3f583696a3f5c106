import * as z from "zod";

export const addressSchema = z
  .url({ protocol: /^https?$/, error: "Enter an address that starts with http:// or https://.", abort: true })
  .max(2000)
  .refine(
    (url) => !new URL(url).username && !new URL(url).password,
    "Leave credentials out of the address: it is not kept secret.",
  );

export const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "This is not a header name.");
export const headerValue = z
  .string()
  .trim()
  .max(8000)
  .regex(/^[\t\x20-\x7e]*$/, "Use plain characters, on one line.");
