// Makes an element a place where files can be dropped.
import { useState } from 'preact/hooks';

interface DropProps {
  readonly class: string;
  onDragOver(event: DragEvent): void;
  onDragLeave(): void;
  onDrop(event: DragEvent): void;
}

/** The element gets the class `name`, and also `over` while something is dragged over it. */
export function useDrop(name: string, take: (dropped: DataTransfer) => void): DropProps {
  const [isOver, setIsOver] = useState(false);
  return {
    class: isOver ? `${name} over` : name,
    onDragOver(event) {
      event.preventDefault();
      setIsOver(true);
    },
    onDragLeave: () => setIsOver(false),
    onDrop(event) {
      event.preventDefault();
      event.stopPropagation();
      setIsOver(false);
      if (event.dataTransfer) take(event.dataTransfer);
    },
  };
}
