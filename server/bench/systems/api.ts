/** For set-up and for timing single calls. Load goes through the LoadClient. */
export class Api {
  readonly port: number;
  readonly #headers: Record<string, string>;

  constructor(port: number, headers: Record<string, string> = {}) {
    this.port = port;
    this.#headers = headers;
  }

  static withToken(port: number, token: string): Api {
    return new Api(port, { authorization: `Bearer ${token}` });
  }

  static async login(port: number, credentials: { email: string; password: string }): Promise<Api> {
    const response = await new Api(port).request('POST', '/api/auth/login', credentials);
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    return new Api(port, { cookie: cookies.join('; ') });
  }

  async request(method: string, path: string, body?: object): Promise<Response> {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`http://127.0.0.1:${this.port}${path}`, {
      method,
      headers: { ...this.#headers, ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (response.ok) return response;
    throw new Error(
      `${method} ${path} was answered ${response.status}: ${(await response.text()).slice(0, 300)}`,
    );
  }

  async post<Answer>(path: string, body: object): Promise<Answer> {
    return (await this.request('POST', path, body)).json() as Promise<Answer>;
  }

  /** Reads the whole answer and keeps none of it. */
  async download(path: string): Promise<void> {
    await (await this.request('GET', path)).body?.pipeTo(new WritableStream());
  }

  /** Returns the path of the new page. */
  async share(file: { fileName: string; content: string } | FormData): Promise<string> {
    const { share } = await this.post<{ share: { token: string } }>('/api/shares', file);
    return `/s/${share.token}`;
  }
}
