import { randomUUID } from "node:crypto";
import { refuse } from "@slotwork/core/common";
import type { ConnectedSource } from "@slotwork/core/signature";
import { secretOf } from "@slotwork/server/connections";
import type { ErrandHandlers, UnsavedConnection } from "@slotwork/server/replies";
import { describeMcpError } from "../mcp/describe-mcp-error.ts";
import { describeError } from "../outbound/describe-error.ts";
import { redact } from "../outbound/redact.ts";
import type { ProbeTarget } from "../services/probe.ts";
import type { Services } from "../services/services.ts";
import { fetchDocument } from "../tools/list-operations.ts";
import { listOnce } from "../tools/list-upstream.ts";

const UNSET = {
  defaultModel: null,
  imageModel: null,
  speechModel: null,
  maxTools: null,
  prices: {},
  auth: null,
  strict: false,
  isDefault: false,
};

function targetOf(services: Services, teamId: string, kind: ConnectedSource, given: UnsavedConnection): ProbeTarget {
  const connection = { ...UNSET, ...given, kind, id: randomUUID() };
  return { services, teamId, connection, userId: undefined, secret: secretOf(services.db, teamId, connection) };
}

/** An `apply` must know a connection's tools before it stores anything. */
export function unsavedErrands(services: Services): Pick<ErrandHandlers, "listTools" | "fetchSpec"> {
  return {
    listTools(teamId, given) {
      const target = targetOf(services, teamId, "mcp", given);
      return listOnce(services, target).catch((error: unknown) =>
        refuse(redact(describeMcpError(error), target.secret)),
      );
    },
    fetchSpec(teamId, given) {
      const target = targetOf(services, teamId, "openapi", given);
      return fetchDocument(target, given.specUrl ?? "").catch((error: unknown) =>
        refuse(redact(describeError(error), target.secret)),
      );
    },
  };
}
