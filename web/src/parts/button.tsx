import type { ComponentChildren } from "preact";

const ICONS = {
  start: "M5 4h2v12H5zM16 4v12l-8-6z",
  back: "M13 3.5 6.5 10l6.5 6.5 1.4-1.4L9.3 10l5.1-5.1z",
  forward: "M7 3.5 13.5 10 7 16.5l-1.4-1.4 5.1-5.1-5.1-5.1z",
  end: "M13 4h2v12h-2zM4 4v12l8-6z",
  play: "M6 3.5v13L17 10z",
  stop: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z",
};

interface Props {
  onClick: () => void;
  children?: ComponentChildren;
  icon?: keyof typeof ICONS;
  /** For a button with no text. */
  label?: string;
  primary?: boolean;
  /** The button keeps the keyboard's focus, which a disabled one would lose. */
  unavailable?: boolean;
}

export function Button({ onClick, children, icon, label, primary, unavailable }: Props) {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-label={label}
      title={label}
      aria-disabled={unavailable}
      onClick={() => unavailable || onClick()}
    >
      {icon && (
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}
