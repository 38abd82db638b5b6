"""Stage 8: approved text becomes the file that ships."""
