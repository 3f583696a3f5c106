import { messageOf } from "@slotwork/core/common";

export function logError(error: unknown, where: string): void {
  console.error(JSON.stringify({ level: 50, time: new Date().toISOString(), where, msg: messageOf(error) }));
}
