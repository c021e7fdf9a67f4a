import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_FILE_BYTES } from '../../formats/limits.ts';

/** One byte past the limit is enough for a parser to refuse, however large the file is. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
}

export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
}

interface FileButtonProps {
  label: string;
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={`${label}: file`}
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // Or the same file, mended, could not be chosen again.
          currentTarget.value = '';
        }}
      />
    </>
  );
}
