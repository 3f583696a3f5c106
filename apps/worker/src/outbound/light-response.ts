// A web stream costs more to make than a small reply does to fetch, so a body stays plain chunks until someone asks for one.

import { readUpTo } from "@slotwork/server/http";

type Head = Pick<Response, "status" | "statusText" | "headers" | "url">;
type Chunks = AsyncIterable<Uint8Array>;

export interface Source {
  chunks: Chunks;
  /** Closes the connection, even while a chunk is awaited. */
  cancel: () => void;
}

/** As much of a `Response` as Slotwork and the SDKs use. */
class LightResponse {
  private stream: ReadableStream<Uint8Array> | undefined;

  constructor(
    readonly status: number,
    readonly statusText: string,
    readonly headers: Headers,
    readonly url: string,
    readonly source: Source,
  ) {}

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get body(): ReadableStream<Uint8Array> {
    if (this.stream) return this.stream;
    const chunks = this.source.chunks[Symbol.asyncIterator]();
    this.stream = new ReadableStream({
      async pull(body) {
        const { done, value } = await chunks.next();
        if (done) body.close();
        else body.enqueue(value);
      },
      cancel: this.source.cancel,
    });
    return this.stream;
  }

  async arrayBuffer(): Promise<ArrayBuffer> {
    return new Uint8Array(await this.bytes()).buffer;
  }

  async bytes(): Promise<Uint8Array> {
    return (await readUpTo({ body: this.stream ?? this.source.chunks }, Infinity)).data;
  }

  async text(): Promise<string> {
    return new TextDecoder().decode(await this.bytes());
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }
}

export function lightResponse({ status, statusText, headers, url }: Head, source: Source): Response {
  return new LightResponse(status, statusText, headers, url, source) as unknown as Response;
}

function sourceOf(body: ReadableStream<Uint8Array>): Source {
  const reader = body.getReader();
  const cancel = (): void => void reader.cancel().catch(() => {});
  async function* chunks(): Chunks {
    try {
      for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    } finally {
      cancel();
    }
  }
  return { chunks: chunks(), cancel };
}

/** The same response, whose body passes through `change` as it is read. */
export function withChunks(
  response: Response,
  change: (chunks: Chunks) => Chunks,
  headers = response.headers,
): Response {
  const source = response instanceof LightResponse ? response.source : response.body && sourceOf(response.body);
  if (!source) return response;
  const { status, statusText, url } = response;
  return lightResponse({ status, statusText, url, headers }, { ...source, chunks: change(source.chunks) });
}
