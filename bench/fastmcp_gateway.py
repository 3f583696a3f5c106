"""FastMCP as a gateway that hides `tenant`, with one kept session to the upstream. Arguments: upstream URL, port."""
import asyncio
import sys

from fastmcp import Client
from fastmcp.server import create_proxy
from fastmcp.server.transforms import ToolTransform
from fastmcp.tools.tool_transform import ArgTransformConfig, ToolTransformConfig


async def main(upstream_url: str, port: str) -> None:
    rule = ToolTransformConfig(arguments={"tenant": ArgTransformConfig(hide=True, default="acme")})
    async with Client(upstream_url) as session:
        gateway = create_proxy(session)
        gateway.add_transform(ToolTransform({"read": rule}))
        await gateway.run_http_async(host="127.0.0.1", port=int(port), json_response=True, show_banner=False, log_level="error")


asyncio.run(main(*sys.argv[1:]))
