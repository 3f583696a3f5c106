import type { Actor } from "@slotwork/server/access";
import type { Access } from "./access";
import { admitVisitor, requireAccess } from "./access";
import { errorResponse } from "./http";
import { ROUTE_RIGHTS } from "./route-rights";

type RoutePath = keyof typeof ROUTE_RIGHTS;
type ActorOf<Path extends RoutePath> = (typeof ROUTE_RIGHTS)[Path] extends Access ? Actor : undefined;

/** A route handler behind the right that the table gives its path. */
export function route<Path extends RoutePath>(
  routePath: Path,
  handle: (request: Request, params: Record<string, string>, actor: ActorOf<Path>) => Promise<Response>,
): (request: Request, context: { params: Promise<Record<string, string>> }) => Promise<Response> {
  const access: Access | { open: string } = ROUTE_RIGHTS[routePath];
  return async (request, { params }) => {
    try {
      const actor = "right" in access ? requireAccess(await admitVisitor(request), access) : undefined;
      return await handle(request, await params, actor as ActorOf<Path>);
    } catch (error) {
      return errorResponse(error, routePath);
    }
  };
}
