// The buttons that print the mouth, one tooth, or all.
import type { ToothPage } from "./page";

const root = document.documentElement;
const pause = () => new Promise((resume) => setTimeout(resume, 20));

// Printing cannot wait for a picture, so every page is drawn beforehand.
export async function drawAll(pages: ToothPage[], tell = (_done: number) => {}) {
  for (const [done, page] of pages.entries()) {
    tell(done);
    await pause();
    await page.ready();
  }
  root.classList.add("printable");
}

export function listenToPrint(pages: ToothPage[], picked: () => ToothPage | undefined) {
  const title = document.title;
  addEventListener("beforeprint", () => document.querySelector(".summary details")?.setAttribute("open", ""));
  addEventListener("afterprint", () => {
    delete root.dataset.printing;
    document.title = title;
  });
  for (const button of document.querySelectorAll<HTMLButtonElement>("[data-print]")) {
    const { print: what } = button.dataset;
    const words = button.textContent;
    button.addEventListener("click", async () => {
      button.disabled = true;
      const tell = (done: number) => {
        button.textContent = `Drawing ${done + 1} of ${pages.length}…`;
      };
      if (what === "all") await drawAll(pages, tell);
      else await picked()?.ready();
      root.dataset.printing = what;
      // A browser names the PDF after the title.
      if (what === "one") document.title = `${title}, tooth ${picked()?.tooth.display}`;
      if (what === "mouth") document.title = `${title}, the mouth`;
      print();
      Object.assign(button, { disabled: false, textContent: words });
    });
  }
}
