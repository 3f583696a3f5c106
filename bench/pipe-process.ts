// The least that any gateway can add: it copies bytes between a client and the upstream.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";

const { hostname: host, port } = new URL(process.argv[2]);
const server = createServer({ noDelay: true }, (client) =>
  pipeline(client, connect({ host, port, noDelay: true }), client, () => {}),
);
await once(server.listen(0, host), "listening");
process.on("disconnect", () => process.exit()).send(`http://${host}:${server.address().port}`);
