// Requests to pulpseg's own server. Addresses are relative, so each carries the secret.
import { signal } from "@preact/signals";

export const problem = signal(""); // the last refusal, in the server's words
export const stopped = signal(false); // the server does not answer

export async function request(method: string, path: string, body?: unknown): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(`api/${path}`, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
  } catch {
    if (body instanceof Blob) throw new Error("A dropped file could not be read.");
    stopped.value = true;
    throw new Error("");
  }
  stopped.value = false;
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const get = async <T>(path: string): Promise<T> => (await request("GET", path)).json();
export const post = async <T>(path: string, body = {}): Promise<T> => (await request("POST", path, body)).json();

// Run what the user asked for, and tell them if it fails.
export async function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    problem.value = "";
    return await work();
  } catch (error) {
    problem.value = (error as Error).message;
  }
}

export const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
