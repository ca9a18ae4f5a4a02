// Sizes a component to the room left on the screen, so that a game never scrolls.

const MARGIN_PX = 12;
const CRAMPED = { width: 600, height: 560 };

export class ScreenFit {
  constructor(element, host) {
    this.element = element;
    this.page = host.closest('[data-testid="stMain"]');
    this.fit = this.fit.bind(this);
    // What stands above the component may grow, and a tablet's keyboard takes room from below.
    this.observer = new ResizeObserver(() => requestAnimationFrame(this.fit));
    this.observer.observe(this.page?.querySelector('[data-testid="stMainBlockContainer"]') ?? document.body);
    visualViewport.addEventListener("resize", this.fit);
    visualViewport.addEventListener("scroll", this.fit);
    this.page?.scrollTo(0, 0);
    this.fit();
  }

  fit() {
    const seen = visualViewport.height * visualViewport.scale;
    this.element.classList.toggle("cramped", innerWidth <= CRAMPED.width && seen < CRAMPED.height);
    this.element.style.setProperty("--seen", `${seen}px`);
    this.element.style.setProperty("--seen-top", `${visualViewport.offsetTop}px`);
    const top = this.element.getBoundingClientRect().top + (this.page?.scrollTop ?? 0);
    const room = seen - top - MARGIN_PX;
    this.element.style.setProperty("--room", `${Math.floor(room)}px`);
  }

  destroy() {
    this.observer.disconnect();
    visualViewport.removeEventListener("resize", this.fit);
    visualViewport.removeEventListener("scroll", this.fit);
  }
}
