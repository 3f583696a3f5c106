import { readFileSync } from "node:fs";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";

import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

const CHAR = 18;
/** Catalog types that introspection reads and the adapter refuses, each with the text type that can stand in. */
const STAND_INS = new Map([
  [CHAR, 25],
  [1003, 1009],
]);

function introspectingAdapter(pool: pg.Pool): PrismaPg {
  const charColumns = new WeakMap<object, boolean[]>();
  const query = pool.query.bind(pool) as (...args: unknown[]) => Promise<pg.QueryResult>;
  pool.query = (async (...args: unknown[]) => {
    const result = await query(...args);
    charColumns.set(
      result.rows,
      result.fields.map(({ dataTypeID }) => dataTypeID === CHAR),
    );
    for (const field of result.fields) field.dataTypeID = STAND_INS.get(field.dataTypeID) ?? field.dataTypeID;
    return result;
  }) as typeof pool.query;

  return new (class extends PrismaPg {
    override async connect(): ReturnType<PrismaPg["connect"]> {
      const connection = await super.connect();
      const queryRaw = connection.queryRaw.bind(connection);
      connection.queryRaw = async (sql) => {
        const result = await queryRaw(sql);
        const isChar = charColumns.get(result.rows);
        return {
          ...result,
          columnTypes: result.columnTypes.map((type, column) => (isChar?.[column] ? ColumnTypeEnum.Character : type)),
        };
      };
      return connection;
    }
  })(pool);
}

/** The SQL that would take a database to the Prisma schema, by Prisma's own engine in its WASM build. */
export async function sqlToReach(databaseUrl: string, schemaFile: string): Promise<string | undefined> {
  const wasm = readFileSync(new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm")));
  const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
  bindings.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();

  const content = readFileSync(schemaFile, "utf8");
  const files = [{ path: schemaFile, content }];
  const pool = new pg.Pool({ connectionString: databaseUrl });
  try {
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [[schemaFile, content]] },
      () => {},
      bindMigrationAwareSqlAdapterFactory(introspectingAdapter(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : (stdout ?? "");
  } finally {
    await pool.end();
  }
}
