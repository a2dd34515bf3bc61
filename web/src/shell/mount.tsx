import { type ComponentChild, render } from "preact";
import "./ui/base.css";

export function mount(page: ComponentChild): void {
  // A link that differs only in its fragment loads nothing, yet may bring a new key.
  addEventListener("hashchange", () => location.reload());
  render(page, document.getElementById("app") as HTMLElement);
}
