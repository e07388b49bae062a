// saxen ships no types. These are the parts that xml.ts uses.
declare module 'saxen' {
  type Attributes = () => Record<string, string>;
  export class Parser {
    on(event: 'openTag', hook: (name: string, attributes: Attributes) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', hook: (text: string) => void): this;
    parse(xml: string): void;
    stop(): void;
  }
}
