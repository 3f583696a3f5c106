/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  // Next would leave the last two out of its bundle, and the installed package would then need them.
  transpilePackages: ["@slotwork/core", "@slotwork/db", "@slotwork/server", "pg", "@prisma/client"],
  // `npm run typecheck` does this.
  typescript: { ignoreBuildErrors: true },
  rewrites: async () => [
    { source: "/.well-known/oauth-authorization-server", destination: "/api/oauth/server" },
    { source: "/.well-known/oauth-protected-resource/mcp/:context", destination: "/api/oauth/resource/:context" },
  ],
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "X-Frame-Options", value: "DENY" },
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "Cross-Origin-Opener-Policy", value: "same-origin" },
        { key: "Cross-Origin-Resource-Policy", value: "same-origin" },
        { key: "Permissions-Policy", value: "camera=(), microphone=(), geolocation=()" },
      ],
    },
  ],
};
