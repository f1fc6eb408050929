/** Stands in for an answer that has not come. */
export function Waiting({ children }: { children: string }) {
  return (
    <p class="pending hint" role="status">
      {children}…
    </p>
  );
}
