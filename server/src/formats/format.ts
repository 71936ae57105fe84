import type { ChatService } from './chat/service.ts';

/** An event, as every format takes it. */
export interface FormatEvent {
  id: string;
  event: string;
  /** ISO 8601. */
  timestamp: string;
  tenant: string | null;
  /** JSON text, so that numbers keep their digits. */
  data: string;
}

export const languages = ['en', 'zh'] as const;
export type Language = (typeof languages)[number];

/** Takes what a template writes. Its author's text is trusted; a value may be anybody's. */
export interface TemplateOutput {
  text(text: string): void;
  value(value: unknown): void;
}

export interface Template {
  source: string;
  /** The same event and `now` always give the same output, so the log can make a past body again. */
  write(event: FormatEvent, output: TemplateOutput, now: number): void;
}

/** Its message is for the template's author. */
export class TemplateError extends Error {}

/** How an event is written for one kind of destination. */
export interface Format {
  /** A format that takes a template reads the event's data, and so is only ever run by a `Renderer`. */
  template: 'none' | 'optional' | 'required';
  chat?: ChatService;
  /** For a format that sends the data as it is: what stands before it, and after. */
  around?(event: Omit<FormatEvent, 'data'>): [before: string, after: string];
  /** The request's body, which is JSON. */
  body(event: FormatEvent, options?: { template: Template | null; language: Language; now: number }): string;
}
