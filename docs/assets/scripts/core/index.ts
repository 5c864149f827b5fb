// What holds on every page. It is bundled first, so that its listeners run before any feature's.
import "./taps";
import "./place";
import "./layers";
import "./print";
import "./scheme";
import "./number-boxes";
