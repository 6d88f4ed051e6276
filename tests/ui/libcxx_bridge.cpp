// As ui/libcxx_bridge.cpp, for the one function of Qt's test library that passes a standard type.
#include <QTest>

#include <thread>

#if defined(_LIBCPP_VERSION) && defined(Q_OS_LINUX) && QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)

void QTest::qSleep(std::chrono::milliseconds msecs) {
    std::this_thread::sleep_for(msecs);
}

#endif
