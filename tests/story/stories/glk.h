! The little of Glk that these stories need, since they go without Inform's library.
Global main_window;
Global status_window;
Array event --> 4;
Array typed -> 100;
Global typed_length;

[ OpenWindows id rock;
    @setiosys 2 0;
    main_window = status_window = 0;
    ! After a restart or a restore, the windows are there already.
    while ((id = glk($20, id, event)) ~= 0) {
        rock = event-->0;
        if (rock == 1) main_window = id;
        if (rock == 2) status_window = id;
    }
    if (main_window == 0) {
        main_window = glk($23, 0, 0, 0, 3, 1);
        status_window = glk($23, main_window, $12, 1, 4, 2);
    }
    glk($2F, main_window);
];

[ ReadKey;
    glk($140, main_window);
    do glk($C0, event); until (event-->0 == 2);
    return event-->2;
];

! Returns the kind of event, which is 3 for a line.
[ ReadLine;
    glk($D0, main_window, typed, 100, 0);
    glk($C0, event);
    typed_length = event-->2;
    if (event-->0 ~= 3) glk($D1, main_window, 0);
    return event-->0;
];

Array wanted -> 100;

[ Is word length i;
    length = PrintInto(wanted, 100, word);
    if (length ~= typed_length) rfalse;
    for (i = 0 : i < length : i++) if (typed->i ~= wanted->i) rfalse;
    rtrue;
];

[ PrintInto array size text stream before;
    before = glk($48);
    stream = glk($43, array, size, 1, 0);
    glk($47, stream);
    print (string) text;
    glk($44, stream, event);
    glk($47, before);
    return event-->1;
];
