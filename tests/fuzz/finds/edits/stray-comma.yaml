, hide:
    pat
