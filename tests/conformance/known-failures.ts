/** The suite's scenarios that Slotwork does not pass, under the reason. */
export const KNOWN_FAILURES = {
  server: {
    "A server's log is not passed on, and the endpoint does not offer logging.": [
      "logging-set-level",
      "tools-call-with-logging",
    ],
    "A resource is read when it is asked for. The endpoint keeps no subscriptions, and does not offer them.": [
      "resources-subscribe",
      "resources-unsubscribe",
    ],
    "An upstream gets a person's answers, and never the client's model or folders.": [
      "tools-call-sampling",
      "input-required-result-basic-sampling",
      "input-required-result-basic-list-roots",
      "input-required-result-multiple-input-requests",
      "input-required-result-capability-check",
    ],
    "A broken stream cannot be resumed, so the suite finds nothing to check.": ["server-sse-polling"],
    "Only a tool may ask a question, since only a call becomes a run.": ["input-required-result-non-tool-request"],
    "A question is keyed by its request's id, and the suite looks for the upstream's key.": [
      "input-required-result-basic-elicitation",
    ],
    "A choice is passed on as its values, without their titles.": ["elicitation-sep1330-enums"],
    "Two of its checks need a tool that demands a capability. A client that lacks one gets a link instead.": [
      "server-stateless",
    ],
    "The tasks extension is not offered. A long call gives a link, and get_run_result.": [
      "tasks-capability-negotiation",
      "tasks-dispatch-and-envelope",
      "tasks-lifecycle",
      "tasks-mrtr-composition",
      "tasks-mrtr-input",
      "tasks-request-headers",
      "tasks-request-state-removal",
      "tasks-required-task-error",
      "tasks-status-notifications",
      "tasks-wire-fields",
    ],
  },
  client: {
    "An older server's question is cancelled, and answered when the call is made again. The suite counts the first.": [
      "elicitation-sep1034-client-defaults",
    ],
    "It has null sent for a boolean, which the gate rejects. Its other checks pass.": ["http-custom-headers"],
    "These extensions of OAuth are not built: signed client assertions, DPoP and token exchange.": [
      "auth/client-credentials-jwt",
      "auth/dpop",
      "auth/dpop-nonce",
      "auth/enterprise-managed-authorization",
      "auth/wif-jwt-bearer",
    ],
  },
};
