import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  look?: "primary" | "quiet" | "danger";
  icon?: IconName;
  /** For a button that shows only an icon. */
  label?: string;
  disabled?: boolean;
  /** With neither this nor `href`, the button submits its form. */
  onClick?: () => void;
  href?: string;
  newTab?: boolean;
  children?: ComponentChildren;
}

export function Button({ look, icon, label, disabled, onClick, href, newTab, children }: Props) {
  const shared = { class: `button ${look ?? ""}`, "aria-label": label, title: label };
  const inside = (
    <>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </>
  );
  return href ? (
    <a {...shared} href={href} target={newTab ? "_blank" : undefined} rel="noreferrer">
      {inside}
    </a>
  ) : (
    <button {...shared} type={onClick ? "button" : "submit"} disabled={disabled} onClick={onClick}>
      {inside}
    </button>
  );
}
