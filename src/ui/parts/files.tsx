import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_FILE_BYTES } from '../../formats/faults.ts';
import { isIos } from '../device.ts';
import { Button } from './buttons.tsx';

/** One byte past the limit is enough for a parser to refuse, however large the file is. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

function saveByLink(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

/** Gives the player a file. On iOS that is by the share sheet, since a download can fail in an installed app. */
export function download(name: string, type: string, text: string): void {
  const files = isIos() ? [new File([text], name, { type })] : undefined;
  if (files && navigator.canShare?.({ files }))
    navigator.share({ files }).catch((error) => error.name === 'AbortError' || saveByLink(name, type, text));
  else saveByLink(name, type, text);
}

interface FileButtonProps {
  label: string;
  accept: string;
  onFile?(file: File): void;
  /** In place of `onFile`, lets the player choose many. */
  onFiles?(files: File[]): void;
  /** Called as the file chooser opens. */
  onOpen?(): void;
  class?: string;
  /** The input's `data-testid`. */
  testId?: string;
  /** What the button shows in place of its label. */
  children?: ComponentChildren;
}

export function FileButton({ label, accept, onFile, onFiles, children, ...more }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button class={more.class} aria-label={label} onClick={() => input.current?.click()}>
        {children ?? label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onClick={more.onOpen}
        aria-label={`${label}: file`}
        accept={accept}
        multiple={onFiles !== undefined}
        data-testid={more.testId}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) onFiles ? onFiles(files) : onFile?.(files[0]);
          // Or the same file, mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
