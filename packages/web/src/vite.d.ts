// The types of what Vite can import besides code: styles, `?raw`, `?url` and `?worker`.
/// <reference types="vite/client" />
