export { toolsOfApi } from "./api-tools.ts";
export { type ApiRequest, buildRequest, spellingsOfSecret } from "./build-request.ts";
export type { ApiOutline, OperationDefinition, OperationOutline, RequestPlan, SecurityScheme } from "./operation.ts";
export { type Api, readApi } from "./read-api.ts";
