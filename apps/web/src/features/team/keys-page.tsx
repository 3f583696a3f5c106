"use client";
import { apiKeyInputSchema } from "@slotwork/core/team";
import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRoundIcon, PlusIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmButton } from "@/features/dependents/confirm";
import { Broken, useFaults } from "@/features/dependents/faults";
import { NumberEditor } from "@/features/values/value-editor";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { Button } from "@/ui/button";
import { Badge, Time } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { Modal } from "@/ui/overlay";
import { Empty, Loaded, Table } from "@/ui/page";
import { Form, FormInput, useSchemaForm } from "@/ui/schema-form";
import { ShownOnce } from "@/ui/shown-once";
import { ContextSelect } from "./context-select";
import { ROLES_HINT, TeamPage, useGrantableRoles } from "./team-page";

function KeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const roles = useGrantableRoles();
  const create = useMutation(api.keys.create.mutationOptions(SHOWS_OWN_ERROR));
  const key = useSchemaForm(
    apiKeyInputSchema,
    { name: "", role: roles.includes("editor") ? "editor" : roles.at(-1) },
    create.mutateAsync,
  );
  const { form } = key;
  return (
    <Modal title="New API key" lead="It acts in your name, for scripts and MCP clients." onClose={onClose}>
      {create.data ? (
        <ShownOnce label="API key" secret={create.data.apiKey} />
      ) : (
        <Form of={key} action="Make the key">
          <FormInput form={form} name="name" label="Name" />
          <Labelled label="Role" hint={ROLES_HINT}>
            <Select
              value={form.watch("role")}
              options={roles}
              onValue={(role) => form.setValue("role", role, { shouldDirty: true })}
            />
          </Labelled>
          <Labelled label="Context" hint="A bound key can use that context's tools, and nothing else.">
            <ContextSelect
              none="Not bound"
              value={form.watch("context")}
              onValue={(context) => form.setValue("context", context)}
            />
          </Labelled>
          <NumberEditor
            label="Expires after, in days"
            bounds={{ integer: true }}
            hint="Left empty, it never expires."
            value={form.watch("expiresInDays")}
            error={form.formState.errors.expiresInDays?.message}
            onValue={(days) => form.setValue("expiresInDays", days, { shouldDirty: true, shouldValidate: true })}
          />
        </Form>
      )}
    </Modal>
  );
}

export function KeysPage(): ReactNode {
  const query = useQuery(api.keys.list.queryOptions());
  const revoke = useMutation(api.keys.revoke.mutationOptions(SHOWS_OWN_ERROR));
  const faultsOf = useFaults();
  const [adding, setAdding] = useState(false);
  return (
    <TeamPage
      actions={
        <Button variant="primary" onClick={() => setAdding(true)}>
          <PlusIcon />
          New key
        </Button>
      }
    >
      <Loaded query={query}>
        {(keys) =>
          keys.length === 0 ? (
            <Empty icon={KeyRoundIcon} title="No keys yet">
              A key lets a script, the command line or an MCP client use this team.
            </Empty>
          ) : (
            <Table headings={["Name", "Key", "Role", "Context", "Owner", "Expires", ""]}>
              {keys.map(({ id, name, prefix, role, context, owner, isClient, expiresAt }) => (
                <tr key={id}>
                  <td className="min-w-40 font-medium">
                    {name}
                    <Broken messages={faultsOf("key", id)} />
                  </td>
                  <td>{isClient ? <Badge>Signed in</Badge> : <span className="font-mono text-xs">{prefix}…</span>}</td>
                  <td>{role}</td>
                  <td>{context}</td>
                  <td className="text-muted">{owner}</td>
                  <td className="text-muted">{expiresAt ? <Time iso={expiresAt} /> : "Never"}</td>
                  <td className="text-right">
                    <ConfirmButton
                      label="Revoke"
                      title={`Revoke ${name}?`}
                      lead="Whatever uses it stops working within a second."
                      change={{ action: "keys.revoke", id }}
                      onConfirm={() => revoke.mutateAsync({ id })}
                    />
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
      {adding && <KeyDialog onClose={() => setAdding(false)} />}
    </TeamPage>
  );
}
