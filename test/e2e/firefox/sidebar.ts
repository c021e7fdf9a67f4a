import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
import type { Firefox } from './firefox.ts';

/** The real sidebar. WebDriver cannot reach it, but another of the extension's pages can. */
export class Sidebar {
  private constructor(private readonly bystander: Page) {}

  /** Opens it with a real click on the popup's button, since Firefox wants a gesture. */
  static async open(firefox: Firefox): Promise<Sidebar> {
    const sidebar = new Sidebar(await firefox.openPage('welcome.html'));
    const popup = await firefox.openPage('popup.html');
    await popup.evaluate(() => {
      window.close = () => {};
    });
    await popup.click('::-p-text(Open the panel)');
    await expect.poll(() => sidebar.text('h1')).toBe('Sidle');
    await popup.close();
    return sidebar;
  }

  text(selector: string): Promise<string | undefined> {
    return this.bystander.evaluate((css) => {
      const [view] = browser.extension.getViews({ type: 'sidebar' });
      return view?.document.querySelector(css)?.textContent;
    }, selector);
  }

  /** Waits for a button whose text includes `label`, and clicks it. */
  async press(label: string): Promise<void> {
    const click = (wanted: string) => {
      const [view] = browser.extension.getViews({ type: 'sidebar' });
      const buttons = [...view.document.querySelectorAll('button')];
      const button = buttons.find(({ textContent }) => textContent.toLowerCase().includes(wanted));
      button?.click();
      return button ? wanted : view.document.body.textContent;
    };
    await expect.poll(() => this.bystander.evaluate(click, label.toLowerCase())).toBe(label.toLowerCase());
  }

  async fill(selector: string, text: string): Promise<void> {
    const type = (css: string, value: string) => {
      const [view] = browser.extension.getViews({ type: 'sidebar' });
      const input = view.document.querySelector(css);
      if (input) Object.assign(input, { value }).dispatchEvent(new view.Event('input', { bubbles: true }));
      return !!input;
    };
    await expect.poll(() => this.bystander.evaluate(type, selector, text)).toBe(true);
  }
}
