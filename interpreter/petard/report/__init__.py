"""What people and programs are shown: styled lines for the terminal, and JSON."""
