import { render, type VNode } from 'preact';
import '../../../assets/styles/page.css';
import { extension } from './extension.ts';
import { ExtensionContext } from './use-extension.ts';

export function mount(page: VNode): void {
  render(<ExtensionContext value={extension}>{page}</ExtensionContext>, document.body);
}
