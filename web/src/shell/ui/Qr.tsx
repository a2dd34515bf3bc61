import { encode } from "uqr";

export function Qr({ link, label }: { link: string; label: string }) {
  const { data, size } = encode(link, { ecc: "M", border: 3 });
  const squares = data.map((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.flat().join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
