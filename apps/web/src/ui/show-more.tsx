import type { ReactNode } from "react";
import { useState } from "react";
import { Button } from "./button";

/** For a list that grows by a page at a time. Ask for `limit` items, and put `more(items)` below them. */
export function useShowMore(pageSize: number): { limit: number; more: (items: readonly unknown[]) => ReactNode } {
  const [limit, setLimit] = useState(pageSize);
  const more = ({ length }: readonly unknown[]): ReactNode =>
    length >= limit && (
      <Button className="self-center" onClick={() => setLimit(limit + pageSize)}>
        Show more
      </Button>
    );
  return { limit, more };
}
