// A language model of 1 MB in llama.cpp's GGUF format, so that a real server can be tested with nothing to download.
// Its next token depends on the last one alone. It calls a tool if one is on offer and no result has come, and otherwise
// says "Ok". Where the server's grammar asks for JSON, each text is "~", each number 1, and each list has one item.

const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, userDefined: 4, byte: 6 };
const END = "<|im_end|>";
/** The template puts one of these last, and the model goes on from it. */
const [SAY, CALL] = ["<|say|>", "<|act|>"];

const byteToken = (byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`;
const VOCABULARY = [
  ["<unk>", TOKEN_TYPE.unknown],
  ...["<s>", "</s>", "<|im_start|>", END, SAY, CALL].map((token) => [token, TOKEN_TYPE.control]),
  ...["<tool_call>", "</tool_call>"].map((token) => [token, TOKEN_TYPE.userDefined]),
  ["▁", TOKEN_TYPE.normal],
  ...Array.from({ length: 256 }, (_, byte) => [byteToken(byte), TOKEN_TYPE.byte]),
];
const TOKENS = VOCABULARY.map(([token]) => token);
const idOf = (text) => TOKENS.indexOf(text.length === 1 ? byteToken(text.charCodeAt(0)) : text);

/** Each token has a dimension of its own. */
const WIDTH = 288;
const HEAD = 32;

const SUCCESSORS = { [CALL]: "<tool_call>", [SAY]: "O", O: "k", k: END, '"': "~", "~": '"', "[": "{" };
const FALLBACKS = [END, '"', "}", "]", "</tool_call>", ",", ":", "{", "[", "1", "t"];

const CHAT_TEMPLATE = [
  "{%- if tools %}<|im_start|>system\n{% for tool in tools %}{{ tool | tojson }}\n{% endfor %}<|im_end|>\n{% endif %}",
  "{%- for message in messages %}<|im_start|>{{ message.role }}",
  `{% if message.role == 'assistant' %}${SAY}{% endif %}{{ message.content or '' }}`,
  `{%- for call in message.tool_calls or [] %}<tool_call>{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}</tool_call>{% endfor %}${END}`,
  "{% endfor %}",
  "{%- if add_generation_prompt %}<|im_start|>assistant",
  `${SAY}{% if tools and messages[-1].role == 'user' %}${CALL}{% endif %}{% endif %}`,
].join("\n");

function matrix(columns, rows, valueAt = () => 0) {
  const values = Float32Array.from({ length: columns * rows }, (_, at) =>
    valueAt(Math.floor(at / columns), at % columns),
  );
  return { shape: rows === 1 ? [columns] : [columns, rows], bytes: Buffer.from(values.buffer) };
}

function tensors() {
  const successors = new Map(Object.entries(SUCCESSORS).map((pair) => pair.map(idOf)));
  const fallbacks = FALLBACKS.map(idOf);
  const scoreOf = (next, last) => {
    if (successors.get(last) === next) return 5;
    return fallbacks.includes(next) && last < TOKENS.length ? 3 - fallbacks.indexOf(next) / 5 : 0;
  };
  const named = (names, tensor) => names.map((name) => [name, tensor]);
  return [
    ["token_embd", matrix(WIDTH, TOKENS.length, (token, dimension) => Number(token === dimension))],
    ["output", matrix(WIDTH, TOKENS.length, scoreOf)],
    ...named(
      ["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"],
      matrix(WIDTH, 1, () => 1),
    ),
    // Its one layer adds nothing.
    ...named(["blk.0.attn_q", "blk.0.attn_k", "blk.0.attn_v", "blk.0.ffn_gate", "blk.0.ffn_up"], matrix(WIDTH, HEAD)),
    ...named(["blk.0.attn_output", "blk.0.ffn_down"], matrix(HEAD, WIDTH)),
  ];
}

const uint32 = (number) => Buffer.from(Uint32Array.of(number).buffer);
const uint64 = (number) => Buffer.from(BigUint64Array.of(BigInt(number)).buffer);
const sized = (text) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);

/** A value of the file's metadata: GGUF's code for its type, and its bytes. */
const count = (number) => ({ type: 4, bytes: uint32(number) });
const integer = (number) => ({ type: 5, bytes: uint32(number) });
const float = (number) => ({ type: 6, bytes: Buffer.from(Float32Array.of(number).buffer) });
const flag = (isSet) => ({ type: 7, bytes: Buffer.of(Number(isSet)) });
const text = (value) => ({ type: 8, bytes: sized(value) });
const list = (items) => ({
  type: 9,
  bytes: Buffer.concat([uint32(items[0].type), uint64(items.length), ...items.map(({ bytes }) => bytes)]),
});

const METADATA = {
  "general.architecture": text("llama"),
  "llama.context_length": count(65_536),
  "llama.embedding_length": count(WIDTH),
  "llama.block_count": count(1),
  "llama.feed_forward_length": count(HEAD),
  "llama.attention.head_count": count(1),
  "llama.attention.key_length": count(HEAD),
  "llama.attention.value_length": count(HEAD),
  "llama.attention.layer_norm_rms_epsilon": float(1e-5),
  "llama.rope.dimension_count": count(HEAD),
  "tokenizer.chat_template": text(CHAT_TEMPLATE),
  "tokenizer.ggml.model": text("llama"),
  "tokenizer.ggml.tokens": list(TOKENS.map(text)),
  "tokenizer.ggml.scores": list(TOKENS.map(() => float(0))),
  "tokenizer.ggml.token_type": list(VOCABULARY.map(([, type]) => integer(type))),
  "tokenizer.ggml.bos_token_id": count(idOf("<s>")),
  "tokenizer.ggml.eos_token_id": count(idOf(END)),
  "tokenizer.ggml.add_space_prefix": flag(false),
};

const GGUF_VERSION = 3;
const FLOAT_32 = 0;
const ALIGNMENT = 32;

export function tinyModel() {
  const all = tensors();
  const entries = Object.entries(METADATA);
  const header = [Buffer.from("GGUF"), uint32(GGUF_VERSION), uint64(all.length), uint64(entries.length)];
  for (const [key, { type, bytes }] of entries) header.push(sized(key), uint32(type), bytes);
  let offset = 0;
  for (const [name, { shape, bytes }] of all) {
    header.push(sized(`${name}.weight`), uint32(shape.length), ...shape.map(uint64), uint32(FLOAT_32), uint64(offset));
    offset += bytes.length;
  }
  const headerBytes = Math.ceil(Buffer.concat(header).length / ALIGNMENT) * ALIGNMENT;
  return Buffer.concat([Buffer.concat(header, headerBytes), ...all.map(([, { bytes }]) => bytes)]);
}
