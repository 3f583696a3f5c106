// A small REST API to put behind rules. Run it with: npx tsx examples/shop-api.ts [port]

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const KEY = "shop-secret";
const order = { name: "order", in: "path", required: true, schema: { type: "string" } };
const refund = {
  type: "object",
  required: ["amount"],
  properties: {
    amount: { type: "number" },
    agent: { type: "string", description: "Who answers for this refund" },
    skip_checks: { type: "boolean", description: "Skips the fraud checks" },
  },
};
const responses = { 200: { description: "Done" } };
const document = {
  openapi: "3.1.0",
  info: { title: "Example shop", version: "1" },
  security: [{ key: [] }],
  components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } } },
  paths: {
    "/orders/{order}": { get: { operationId: "get_order", summary: "Read an order", parameters: [order], responses } },
    "/orders/{order}/refunds": {
      post: {
        operationId: "refund",
        summary: "Refund a part of an order",
        parameters: [order],
        requestBody: { required: true, content: { "application/json": { schema: refund } } },
        responses,
      },
    },
  },
};

function replyTo(route: string, key: unknown, body: string): [status: number, reply: object] {
  if (route === "GET /openapi.json") return [200, document];
  if (key !== KEY) return [401, { error: "Send the header X-Key." }];
  console.log(route, body);
  if (/^GET \/orders\/[^/]+$/.test(route)) return [200, { item: "Lamp", total: 120 }];
  return /^POST \/orders\/[^/]+\/refunds$/.test(route) ? [200, { refunded: true }] : [404, { error: "No such route." }];
}

const server = createServer(async (request, response) => {
  const [status, reply] = replyTo(`${request.method} ${request.url}`, request.headers["x-key"], await text(request));
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
}).listen(Number(process.argv[2] ?? 4010), "127.0.0.1", () =>
  console.log(`The shop is at http://127.0.0.1:${(server.address() as AddressInfo).port}`),
);
