import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './button.tsx';
import { Offline } from './offline.tsx';

interface DialogProps {
  readonly title: string;
  readonly role?: 'alertdialog';
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Slides up over whatever is on the screen, for as long as it is drawn. */
export function Dialog({ title, role, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a tap outside it is the finger's Escape, which `onCancel` hears.
    <dialog
      class="sheet"
      ref={dialog}
      role={role}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        {/* The page's own notice is hidden behind the sheet. */}
        <Offline />
        <h2 id={id} dir="auto">
          {title}
        </h2>
        <Button tone="quiet" icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
